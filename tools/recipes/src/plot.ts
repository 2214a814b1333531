/** Percentages, one for each step along the axis. */
export interface Line {
  name: string;
  values: number[];
}

export interface Panel {
  title: string;
  lines: Line[];
}

const [WIDTH, HEIGHT] = [420, 340];
const [LEFT, RIGHT, TOP, BOTTOM] = [70, 380, 45, 275];
const COLOURS = ['#0072b2', '#d55e00', '#555555'];

function text(x: number, y: number, content: string | number, fill = '#222', anchor = 'middle'): string {
  return `<text x="${x}" y="${y.toFixed(1)}" fill="${fill}" text-anchor="${anchor}">${content}</text>`;
}

function drawPanel({ title, lines }: Panel, steps: readonly string[], lowest: number): string[] {
  const x = (step: number): number => LEFT + ((RIGHT - LEFT) * step) / (steps.length - 1);
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * (value - lowest)) / (100 - lowest);
  const ticks = Array.from({ length: (100 - lowest) / 10 + 1 }, (_, at) => lowest + 10 * at);
  return [
    text((LEFT + RIGHT) / 2, 22, title),
    ...ticks.flatMap((tick) => [
      `<path d="M${LEFT - 20} ${y(tick).toFixed(1)}H${RIGHT + 20}" stroke="#e4e4e4"/>`,
      text(LEFT - 26, y(tick) + 4, tick, '#666', 'end'),
    ]),
    ...steps.map((step, at) => text(x(at), BOTTOM + 20, step)),
    ...lines.flatMap(({ name, values }, line) => {
      const colour = COLOURS[line];
      const points = values.map((value, at) => `${x(at)},${y(value).toFixed(1)}`);
      return [
        `<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="2"/>`,
        ...values.flatMap((value, at) => [
          `<circle cx="${x(at)}" cy="${y(value).toFixed(1)}" r="3" fill="${colour}"/>`,
          text(x(at), y(value) + (line === 0 ? -8 : 16), value.toFixed(1), colour),
        ]),
        text(LEFT + 20 + 135 * line, HEIGHT - 16, `● ${name}`, colour),
      ];
    }),
  ];
}

/** Draws line charts side by side, on one scale, as an SVG file. */
export function plotLines(panels: readonly Panel[], steps: readonly string[]): string {
  const least = Math.min(...panels.flatMap(({ lines }) => lines.flatMap(({ values }) => values)));
  const groups = panels.flatMap((panel, at) => [
    `<g transform="translate(${at * WIDTH})">`,
    ...drawPanel(panel, steps, Math.floor((least - 5) / 10) * 10),
    '</g>',
  ]);
  const box = `viewBox="0 0 ${WIDTH * panels.length} ${HEIGHT}" font-family="sans-serif" font-size="13"`;
  const background = '<rect width="100%" height="100%" fill="#fff"/>';
  return [`<svg xmlns="http://www.w3.org/2000/svg" ${box}>`, background, ...groups, '</svg>', ''].join('\n');
}
