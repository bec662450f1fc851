// What is sent to a friend: the page's address, and the tell as a picture.

/** The page's address as a list of one line. It is empty for an address on this device, which is no use to a friend. */
export function pageAddress(): string[] {
  const isLocal = location.protocol === "file:" || /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return isLocal ? [] : [location.origin + location.pathname];
}

/** The picture is a square of this many pixels. It has the light theme's colours, whichever the page is in. */
const side = 1080;
const colours = { frame: "#4636c9", paper: "#fbf6ec", ink: "#23213a", faint: "#625e75" };
const paints = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"];

/** One of the page's drawings as an image. An image can't use the page's styles, so they are copied into it. */
async function imageOf(drawing: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  for (const [index, shape] of [...drawing.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(shape);
    for (const paint of paints) copies[index]?.setAttribute(paint, style.getPropertyValue(paint));
  }
  // Firefox draws no SVG image that lacks a size.
  for (const length of ["width", "height"] as const) copy.setAttribute(length, `${drawing.viewBox.baseVal[length]}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** Writes centred text, wrapped to the picture's width, with the middle of the whole block at `y`. */
function write(canvas: CanvasRenderingContext2D, text: string, y: number, size: number, colour: string): void {
  Object.assign(canvas, {
    font: `700 ${size}px system-ui, sans-serif`,
    fillStyle: colour,
    textAlign: "center",
    textBaseline: "middle",
  });
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && canvas.measureText(longer).width <= side - 180) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  for (const [row, line] of lines.entries())
    canvas.fillText(line, side / 2, y + 1.2 * size * (row - (lines.length - 1) / 2));
}

/** Draws the card's hands and arrows as they are laid out on the page, but larger, around the height `y`. */
async function drawExample(canvas: CanvasRenderingContext2D, example: Element, y: number): Promise<void> {
  const row = example.getBoundingClientRect();
  const scale = Math.min(170 / row.height, (side - 160) / row.width);
  for (const drawing of example.querySelectorAll("svg")) {
    const { x, width } = drawing.getBoundingClientRect();
    const image = await imageOf(drawing);
    const height = (width * image.height) / image.width;
    const middle = side / 2 + scale * (x + width / 2 - row.x - row.width / 2);
    canvas.setTransform(drawing.closest(".theirs") ? -scale : scale, 0, 0, scale, middle, y);
    canvas.drawImage(image, -width / 2, -height / 2, width, height);
  }
  canvas.resetTransform();
}

type Captions = Record<"title" | "headline" | "evidence" | "footer", string>;

/** The owl's card as a PNG file. Undefined if the browser can't share one, or a sign has no drawing. */
export async function pictureOfCard(card: HTMLElement, captions: Captions): Promise<File | undefined> {
  const fileOf = (...parts: Blob[]) => new File(parts, "my-tell.png", { type: "image/png" });
  const owl = card.querySelector("svg");
  const example = card.querySelector(".example");
  const canShare = navigator.canShare?.({ files: [fileOf()] }) && !card.querySelector("span.hand");
  if (!canShare || !owl) return undefined;

  const element = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const canvas = element.getContext("2d") as CanvasRenderingContext2D;
  canvas.fillStyle = colours.frame;
  canvas.fillRect(0, 0, side, side);
  canvas.fillStyle = colours.paper;
  canvas.fillRect(36, 36, side - 72, side - 186);
  canvas.drawImage(await imageOf(owl), side / 2 - 105, 55, 210, 210);
  write(canvas, captions.title, 312, 34, colours.frame);
  write(
    canvas,
    captions.headline,
    example ? 480 : 600,
    example && captions.headline.length > 70 ? 44 : 62,
    colours.ink,
  );
  if (example) await drawExample(canvas, example, 700);
  write(canvas, captions.evidence, 850, 36, colours.faint);
  write(canvas, [captions.footer, ...pageAddress()].join(" · "), side - 75, 38, colours.paper);
  const png = await new Promise<Blob | null>((resolve) => element.toBlob(resolve));
  return png ? fileOf(png) : undefined;
}
