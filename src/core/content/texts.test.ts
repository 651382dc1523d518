import { expect, test } from "vitest";
import { withOverrides } from "./texts.ts";

test("an edit applies unless the text's placeholders have changed since", () => {
  const builtIn = { home: { hello: "Hello, {{name}}", bye: "Bye, {{name}}" }, yes: "Yes" };
  const edits = { "home.hello": "Hi {{name}}", "home.bye": "Bye", home: "A group", gone: "Old" };
  expect(withOverrides(builtIn, edits)).toEqual({
    home: { hello: "Hi {{name}}", bye: "Bye, {{name}}" },
    yes: "Yes",
  });
  expect(builtIn.home.hello).toBe("Hello, {{name}}");
});
