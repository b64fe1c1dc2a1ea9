fun main(words: Array<String>) {
  val low = intArrayOf(-1000000, -1000000)
  val high = intArrayOf(1000000, 1000000)
  do {
    val aim = IntArray(2) { Math.floorDiv(low[it] + high[it], 2) }
    println("${aim[0]} ${aim[1]}")
    val sides = readLine()!!.trim().split(" ").map { it.toInt() }
    for ((axis, side) in sides.withIndex()) {
      low[axis] = (if (side < 0) low[axis] else aim[axis] + side) + side
      high[axis] = (if (side > 0) high[axis] else aim[axis] + side) + side
    }
  } while (sides.any { it != 0 })
}
