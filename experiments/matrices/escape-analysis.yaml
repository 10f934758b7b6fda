title: Escape analysis
comparisons:
  - title: Escape analysis on and off
    question: What does the analysis save on an object that stays local? The baseline makes no object, and global is the control.
    benchmarks: ['\.Escape\.baseline$', '\.Escape\.local$', '\.Escape\.global$']
    variants:
      on: -XX:+DoEscapeAnalysis
      off: -XX:-DoEscapeAnalysis
      no-scalar-replacement: -XX:+DoEscapeAnalysis -XX:-EliminateAllocations
    compare: variant
    quick:
      benchmarks: ['\.Escape\.local$', '\.Escape\.global$']

  - title: Where the analysis gives up
    question: Which uses of a local object or array keep it on the heap?
    benchmarks:
      - '\.Routes\.baseline$'
      - '\.Routes\.inlinedCallee$'
      - '\.Routes\.opaqueCallee$'
      - '\.Routes\.rareEscape$'
      - '\.Routes\.mergedBranches$'
      - '\.LocalArrays\.length64$'
      - '\.LocalArrays\.length65$'
      - '\.LocalArrays\.variableIndex$'
    compare: benchmark

  - title: Everyday code
    question: Which hidden objects of ordinary Java does the analysis remove?
    benchmarks:
      - '\.Everyday\.iterator$'
      - '\.Everyday\.optional$'
      - '\.Everyday\.boxing$'
      - '\.Everyday\.capturingLambda$'
      - '\.Everyday\.varargs$'
    variants:
      on: -XX:+DoEscapeAnalysis
      off: -XX:-DoEscapeAnalysis
    compare: variant

  - title: Lock elision
    question: Is a lock on a local object free? The shared lock is the control.
    benchmarks: ['\.Locks\.localLock$', '\.Locks\.sharedLock$']
    variants:
      on: -XX:+EliminateLocks
      off: -XX:-EliminateLocks
    compare: variant
