title: Thread-local allocation buffers
comparisons:
  - title: TLABs on and off, one thread
    question: What does a TLAB save at each object size, and which sizes bypass it?
    benchmarks: '\.Allocation\.oneThread$'
    params: {bytes: [16, 256, 4096, 65536, 1048576]}
    variants:
      on: -XX:+UseTLAB
      off: -XX:-UseTLAB
    compare: variant
    share: {title: Outside TLABs, part: outsideKb, whole: allocatedKb}
    quick:
      params: {bytes: [16, 65536]}

  - title: TLABs on and off, all cores
    question: What does it cost when every thread allocates through one shared pointer?
    benchmarks: '\.Allocation\.allCores$'
    params: {bytes: [16, 4096, 1048576]}
    variants:
      on: -XX:+UseTLAB
      off: -XX:-UseTLAB
    compare: variant
    share: {title: Outside TLABs, part: outsideKb, whole: allocatedKb}
    quick:
      params: {bytes: [16]}

  - title: TLABs of fixed sizes
    question: Does a fixed size beat the one that the JVM adapts?
    benchmarks: '\.Allocation\.oneThread$'
    params: {bytes: [16, 4096, 65536]}
    variants:
      adaptive: -XX:+ResizeTLAB
      4k: -XX:-ResizeTLAB -XX:TLABSize=4k
      256k: -XX:-ResizeTLAB -XX:TLABSize=256k
      4m: -XX:-ResizeTLAB -XX:TLABSize=4m
    compare: variant
    share: {title: Outside TLABs, part: outsideKb, whole: allocatedKb}

  - title: Collectors
    question: How much does the collector change the cost of allocating? On G1 the largest object is humongous.
    benchmarks: '\.Allocation\.oneThread$'
    params: {bytes: [16, 4096, 1048576]}
    variants:
      serial: -XX:+UseSerialGC
      parallel: -XX:+UseParallelGC
      g1: -XX:+UseG1GC
    compare: variant
