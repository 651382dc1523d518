import type { DeviceChoices } from "#web/store/notification-choices.ts";
import { VIBRATION_MS } from "#web/store/reminders/notifications.ts";

const NOTES_HZ = [659, 880];
const NOTE_SECONDS = 0.18;
const FADE_SECONDS = 0.9;

function playNotes(): void {
  const audio = new AudioContext();
  NOTES_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain
      .setValueAtTime(0.2, start)
      .exponentialRampToValueAtTime(0.001, start + FADE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + FADE_SECONDS);
    if (index === NOTES_HZ.length - 1) tone.onended = () => void audio.close();
  });
}

/** A browser allows neither until the member has touched the page. */
export function chime({ sound, vibration }: DeviceChoices): void {
  if (!navigator.userActivation.hasBeenActive) return;
  if (sound) playNotes();
  if (vibration && "vibrate" in navigator) navigator.vibrate(VIBRATION_MS);
}
