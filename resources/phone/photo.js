// Reads a picture from the camera roll. The content policy lets no <img> show it, so it is decoded
// straight to a canvas.

const LONGEST = 2048; // pixels: iOS refuses a canvas much larger than a photo
const [JPEG, APP1, SCAN, EXIF, ORIENTATION] = [0xffd8, 0xffe1, 0xffda, 0x45786966, 0x112];
// What makes a picture upright, for each EXIF orientation but the first.
const TURNS = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

/** A canvas. It rejects what is no picture. */
export async function upright(file) {
  const { bare, orientation } = await withoutExif(file);
  const bitmap = await createImageBitmap(bare);
  const turn = TURNS[orientation] || [1, 0, 0, 1];
  const scale = Math.min(1, LONGEST / Math.max(bitmap.width, bitmap.height));
  const [wide, high] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = turn[0] ? [wide, high] : [high, wide];
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.setTransform(...turn, canvas.width / 2, canvas.height / 2);
  pen.drawImage(bitmap, -wide / 2, -high / 2, wide, high);
  bitmap.close();
  return canvas;
}

/** Browsers differ on whether a bitmap heeds a JPEG's orientation, so none is shown it. */
async function withoutExif(file) {
  const bytes = new DataView(await file.arrayBuffer());
  try {
    let at = 2;
    while (bytes.getUint16(0) === JPEG && bytes.getUint16(at) !== SCAN) {
      const end = at + 2 + bytes.getUint16(at + 2);
      if (bytes.getUint16(at) === APP1 && bytes.getUint32(at + 4) === EXIF) {
        const bare = new Blob([file.slice(0, at), file.slice(end)], { type: "image/jpeg" });
        return { bare, orientation: orientationIn(new DataView(bytes.buffer.slice(at + 10, end))) };
      }
      at = end;
    }
  } catch {
    // It is cut off or muddled, and the decoder may still make something of it.
  }
  return { bare: file };
}

function orientationIn(tiff) {
  const little = tiff.getUint8(0) === 0x49;
  const first = tiff.getUint32(4, little);
  for (let tag = 0; tag < tiff.getUint16(first, little); tag++) {
    const at = first + 2 + 12 * tag;
    if (tiff.getUint16(at, little) === ORIENTATION) return tiff.getUint16(at + 8, little);
  }
  return 1;
}
