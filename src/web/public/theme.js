// Sets the chosen theme while the app's own script is still loading.
document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("dagbok.theme") ?? '""');
