solution: /submissions/accepted/sum.py
data:
  sample:
    data:
      - "": { in: 2 3 }
  secret:
    data:
      - random:
          generate: pair.py 1000 {seed}
          count: 3
      - negative: { in: -5 2 }
      - huge: pair.py 5000000000 {seed}
