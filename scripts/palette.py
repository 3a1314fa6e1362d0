"""Makes a screenshot a third of its size, by giving it 256 colours."""

import base64
import struct
import zlib

import numpy as np

PIXELS = """async (png) => {
    const file = await fetch(`data:image/png;base64,${png}`);
    const image = await createImageBitmap(await file.blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    return [image.width, btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""))];
}"""


async def shrink(blank_page, png):
    width, data = await blank_page.evaluate(PIXELS, base64.b64encode(png).decode())
    pixels = np.frombuffer(base64.b64decode(data), "<u4")
    packed, which, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    palette, nearest = _choose(packed.view(np.uint8).reshape(-1, 4)[:, :3].astype(int), counts)
    rows = np.pad(nearest[which].astype(np.uint8).reshape(-1, width), ((0, 0), (1, 0)))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, len(rows), 8, 3, 0, 0, 0),
        b"PLTE" + palette.astype(np.uint8).tobytes(),
        b"IDAT" + zlib.compress(rows.tobytes(), 9),
        b"IEND",
    )
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    return png[:8] + b"".join(framed)


def _choose(colours, counts):
    """Each time, the colour that those chosen so far serve worst, weighed by its area."""
    palette, nearest = [], np.zeros(len(colours), int)
    errors = np.full(len(colours), 3 * 256**2)
    for index in range(256):
        palette.append(colours[(errors * counts**1.15).argmax()])
        distances = ((colours - palette[-1]) ** 2).sum(axis=1)
        nearest[distances < errors] = index
        errors = np.minimum(errors, distances)
    return np.array(palette), nearest
