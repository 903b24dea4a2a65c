// Finds what a crafting grid makes.
const { data } = require('./registry')

/** Drops the empty rows and columns round a shape. @param {(number | null)[][]} rows */
function trim (rows) {
  const used = rows.map(row => row.some(cell => cell !== null))
  const columns = rows[0].map((_, x) => rows.some(row => row[x] !== null))
  return rows
    .slice(used.indexOf(true), used.lastIndexOf(true) + 1)
    .map(row => row.slice(columns.indexOf(true), columns.lastIndexOf(true) + 1))
}

/** @param {(number | null)[][]} rows */
const outline = rows => rows.map(row => row.map(cell => cell === null ? '.' : '#').join('')).join('/')
/** @param {(number | null)[]} ids */
const bagOf = ids => ids.filter(id => id !== null).sort().join()

/** Of a recipe that dyes any wool, bed or carpet, minecraft-data keeps only one. @param {number[]} ingredients @param {string} result */
function inAnyColour (ingredients, result) {
  const kind = /_(wool|bed|carpet)$/.exec(result)?.[0]
  const dyed = kind && ingredients.find(id => data.items[id].name.endsWith(kind))
  if (!dyed) return [ingredients]
  const others = data.itemsArray.filter((/** @type {Stack} */ { name }) => name.endsWith(kind) && name !== result && !name.includes('moss'))
  return others.map((/** @type {{id: number}} */ other) => ingredients.map(id => id === dyed ? other.id : id))
}

/** @type {Map<string, {result: Stack, cells: Set<number | null>[]}[]>} */
const shaped = new Map()
/** @type {Map<string, Stack>} */
const shapeless = new Map()

for (const recipe of /** @type {any[]} */ (Object.values(data.recipes).flat())) {
  const result = { name: data.items[recipe.result.id].name, count: recipe.result.count }
  if (recipe.ingredients) {
    for (const ingredients of inAnyColour(recipe.ingredients, result.name)) shapeless.set(bagOf(ingredients), result)
    continue
  }
  // minecraft-data lists a recipe once for each wood, where the game takes any mixture. So the listings are merged.
  const rows = trim(recipe.inShape)
  const similar = shaped.get(outline(rows)) ?? []
  const twin = similar.find(other => other.result.name === result.name && other.result.count === result.count)
  if (twin) rows.flat().forEach((id, index) => twin.cells[index].add(id))
  else shaped.set(outline(rows), [...similar, { result, cells: rows.flat().map(id => new Set([id])) }])
}

/** @param {Slots} grid Four slots or nine. @returns {Stack | null} */
function productOf (grid) {
  if (!grid.some(Boolean)) return null
  const width = Math.sqrt(grid.length)
  const ids = grid.map(stack => stack ? data.itemsByName[stack.name].id : null)
  const rows = trim(Array.from({ length: width }, (_, y) => ids.slice(y * width, (y + 1) * width)))
  for (const shape of [rows, rows.map(row => row.toReversed())]) {
    const found = shaped.get(outline(shape))?.find(({ cells }) => shape.flat().every((id, index) => cells[index].has(id)))
    if (found) return found.result
  }
  return shapeless.get(bagOf(ids)) ?? null
}

module.exports = { productOf }
