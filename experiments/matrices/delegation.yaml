title: Delegation
comparisons:
  - title: A loaded class against depth
    question: How does a lookup grow with the number of loaders between the caller and the root?
    benchmarks:
      - '\.WarmChain\.loadClass$'
      - '\.WarmChain\.forName$'
      - '\.WarmChain\.loadClassPrimed$'
      - '\.WarmChain\.loadClassAtLeaf$'
      - '\.WarmChain\.miss$'
    params: {depth: [0, 4, 16, 64]}
    compare: depth
    quick:
      benchmarks: ['\.WarmChain\.loadClass$', '\.WarmChain\.forName$']

  - title: The first load, parent-first and child-first
    question: What does each way of delegating cost a class that is not loaded yet? Every row includes newChain.
    benchmarks:
      - '\.ColdChain\.atRoot$'
      - '\.ColdChain\.atLeafParentFirst$'
      - '\.ColdChain\.atLeafChildFirst$'
      - '\.ColdChain\.newChain$'
    params: {depth: [0, 8, 64]}
    compare: benchmark

  - title: Plain and parallel-capable loaders
    question: Does a lock for each name help when all cores look classes up at once?
    benchmarks: ['\.Contention\.alone$', '\.Contention\.sameClass$', '\.Contention\.classPerThread$']
    params: {locking: [PLAIN, PARALLEL_CAPABLE]}
    compare: locking
