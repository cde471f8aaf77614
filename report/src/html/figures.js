// Reads values off charts, and signs the tables that scroll.

/**
 * Shows the values at the place that is pointed at, or reached with the arrow keys.
 * @param {HTMLElement} plot
 * @returns {void}
 */
function readOff(plot) {
  /** @type {[number, string][]} A percentage across, and what stands there. */
  const readings = JSON.parse(plot.dataset.readings ?? "[]");
  const [chart, cursor] = [plot.querySelector(".chart"), plot.querySelector(".cursor")];
  const output = plot.nextElementSibling;
  if (!chart || !cursor || !output) return;
  let chosen = -1;
  /** @type {(index: number) => void} */
  const choose = (index) => {
    chosen = Math.max(0, Math.min(readings.length - 1, index));
    const [across, text] = readings[chosen];
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${across}%`);
    output.textContent = text;
  };
  output.textContent = "Point at the chart, tap it or use the arrow keys to read its values.";
  plot.onpointerdown = plot.onpointermove = ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    const gaps = readings.map(([across]) => Math.abs(left + (width * across) / 100 - clientX));
    choose(gaps.indexOf(Math.min(...gaps)));
  };
  plot.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    choose(chosen + step);
  };
}

/**
 * @param {HTMLElement} root Holds the markup of `Figures`.
 * @returns {() => void} Stops watching it.
 */
export function enliven(root) {
  for (const plot of root.querySelectorAll(".plot")) {
    if (plot instanceof HTMLElement) readOff(plot);
  }
  const watcher = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      target.previousElementSibling?.toggleAttribute("hidden", target.scrollWidth <= target.clientWidth);
    }
  });
  for (const scroller of root.querySelectorAll(".scroll")) watcher.observe(scroller);
  return () => watcher.disconnect();
}
