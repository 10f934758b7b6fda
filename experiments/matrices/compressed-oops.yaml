title: Compressed oops
comparisons:
  - title: Allocating small objects
    question: How large are objects made of references in each mode, and how quick to allocate?
    benchmarks: ['\.SmallObjects\.node$', '\.SmallObjects\.referenceArray$']
    variants:
      on: -XX:+UseCompressedOops
      off: -XX:-UseCompressedOops
      align-16: -XX:ObjectAlignmentInBytes=16
      compact-headers: -XX:+UseCompactObjectHeaders
    compare: variant
    quick:
      benchmarks: '\.SmallObjects\.node$'
      variants: [on, off]

  - title: Pointer chasing
    question: What does one hop cost, from a ring that fits the first cache to one that fits none?
    benchmarks: '\.PointerChase\.hop$'
    params: {nodes: [512, 32768, 4194304]}
    variants:
      on: -XX:+UseCompressedOops
      off: -XX:-UseCompressedOops
      align-16: -XX:ObjectAlignmentInBytes=16
      compact-headers: -XX:+UseCompactObjectHeaders
    compare: variant
    quick:
      params: {nodes: [512, 4194304]}
      variants: [on, off]

  - title: Decoding a compressed pointer
    question: A small heap needs no decoding. What does a hop cost with the shift of a heap up to 32 GB, and with a base added?
    benchmarks: '\.PointerChase\.hop$'
    params: {nodes: [512]}
    variants:
      unscaled: -XX:+UseCompressedOops
      shifted: -XX:HeapBaseMinAddress=8g
      with-base: -XX:HeapBaseMinAddress=64g
    compare: variant
