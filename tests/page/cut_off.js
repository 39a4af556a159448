// Goes through every frame of every page, and lists whatever cannot be seen in full.
(() => {
  const part = id => document.getElementById(id);
  const box = id => part(id).getBoundingClientRect();
  const isDisabled = id => part(id).getAttribute("aria-disabled") === "true";
  const isCut = text => /…|(^|\s)\+\d/.test(text.textContent);
  const faults = new Set();
  const check = () => {
    const drawn = part("picture").getBBox(), shown = part("picture").viewBox.baseVal, slack = 4;
    const buttons = Array.from(document.querySelectorAll("button"), button => button.getBoundingClientRect());
    const tests = {
      "the page is wider than the screen": document.documentElement.scrollWidth > innerWidth,
      "the words go under the footer": box("words").bottom > box("stage").bottom + 1,
      "the picture is cropped": drawn.y < shown.y - slack || drawn.y + drawn.height > shown.y + shown.height + slack,
      "the end of the picture cannot be reached": part("view").scrollHeight + 1 < box("picture").height,
      "the picture has little room": box("view").height < innerHeight / 3,
      "a panel leaves something out": Array.from(part("picture").querySelectorAll("text")).some(isCut),
      "the slider is too short": box("slider").width < 120,
      "a button is off the screen": buttons.some(button => button.right > innerWidth || button.bottom > innerHeight),
    };
    for (const fault in tests) if (tests[fault]) faults.add(`${part("number").textContent} ${fault}`);
  };
  for (;;) {
    for (part("first").click(); !isDisabled("forth"); part("forth").click()) check();
    check();
    if (isDisabled("later")) return Array.from(faults);
    part("later").click();
  }
})()
