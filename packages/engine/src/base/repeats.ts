/** For each shift, how many of the last values equal those that far before them: the Z-algorithm. */
export function matchesFromEnd(
  values: ArrayLike<number>,
  longestShift = values.length - 1,
): Int32Array {
  const last = values.length - 1;
  const matches = new Int32Array(longestShift + 1);
  for (let shift = 1, left = 0, right = 0; shift <= longestShift; shift++) {
    let length = shift < right ? Math.min(right - shift, matches[shift - left] ?? 0) : 0;
    while (shift + length <= last && values[last - length] === values[last - shift - length]) {
      length++;
    }
    matches[shift] = length;
    if (shift + length > right) [left, right] = [shift, shift + length];
  }
  return matches;
}
