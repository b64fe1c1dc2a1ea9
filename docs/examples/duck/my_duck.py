low, high = [-10**6, -10**6], [10**6, 10**6]
while True:
    shot = [(low[axis] + high[axis]) // 2 for axis in (0, 1)]
    print(*shot, flush=True)
    flight = list(map(int, input().split()))
    if flight == [0, 0]:
        break
    for axis, step in enumerate(flight):
        # Keep the side of the shot that the duck is on, and move it with the duck.
        low[axis] = (low[axis] if step < 0 else shot[axis] + step) + step
        high[axis] = (high[axis] if step > 0 else shot[axis] + step) + step
