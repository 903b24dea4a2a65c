// Paints the ground. Light comes from the north-west, and a step of two blocks or more gets an edge and a shadow.

const PIXELS = 16

/**
 * @typedef {{name: string, legend: string, colour: string}} Kind
 * @typedef {{x: number, z: number, size: number, version: string, level: number | null, kinds: Kind[], ground: number[], heights: number[], things: number[]}} Terrain
 */

/** @param {HTMLCanvasElement} canvas @param {Terrain} terrain */
export function paint (canvas, { size, level, kinds, ground, heights, things }) {
  canvas.width = canvas.height = size * PIXELS
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'))
  pen.scale(PIXELS, PIXELS)
  ground.forEach((kind, index) => {
    if (kind < 0) return
    const [x, z] = [index % size, Math.floor(index / size)]
    /** @param {string} colour @param {number} left @param {number} top @param {number} width @param {number} length */
    const fill = (colour, left = 0, top = 0, width = 1, length = 1) => {
      pen.fillStyle = colour
      pen.fillRect(x + left, z + top, width, length)
    }
    const [north, west, south, east] = [-size, -1, size, 1].map(step => ground[index + step] >= 0 ? heights[index] - heights[index + step] : 0)
    fill(kinds[kind].colour)
    if ((x + z) % 2) fill('#00000008')
    if (level !== null && heights[index] >= level - 1) fill('#00000055')
    else if (north || west) fill(north + west > 0 ? '#ffffff26' : '#0000001f')
    if (north < -1) fill('#00000038', 0, 0, 1, 0.4)
    if (west < -1) fill('#00000038', 0, 0, 0.4, 1)
    const edges = [[north, 0, 0, 1, 1 / 8], [west, 0, 0, 1 / 8, 1], [south, 0, 7 / 8, 1, 1 / 8], [east, 7 / 8, 0, 1 / 8, 1]]
    const edge = kinds[kind].legend === 'trees' ? '#00000030' : '#000000b0'
    for (const [drop, left, top, width, length] of edges) if (drop > 1) fill(edge, left, top, width, length)
    if (things[index] < 0) return
    const { legend, colour } = kinds[things[index]]
    if (/flowers|crops|trees/.test(legend)) return fill(colour, 5 / 16, 5 / 16, 6 / 16, 6 / 16)
    fill('#14191c', 2 / 16, 2 / 16, 12 / 16, 12 / 16)
    fill(colour, 3 / 16, 3 / 16, 10 / 16, 10 / 16)
  })
}

/** What is on top at a spot, in words. @param {Terrain} terrain @param {number} x @param {number} z */
export function nameAt ({ x: west, z: north, size, kinds, ground, things }, x, z) {
  const index = x >= west && x < west + size ? (z - north) * size + x - west : -1
  return (kinds[things[index]] ?? kinds[ground[index]])?.name
}
