title: Class loading
comparisons:
  - title: loadClass and forName, warm
    question: Which is quicker for a class that is already loaded?
    benchmarks: ['\.WarmLookup\.loadClass$', '\.WarmLookup\.forName$', '\.WarmLookup\.forNameInitialising$']
    compare: benchmark
    quick:
      benchmarks: ['\.WarmLookup\.loadClass$', '\.WarmLookup\.forName$']

  - title: loadClass and forName, cold
    question: Which is quicker for a class that is not loaded yet? Every row includes newLoader.
    benchmarks:
      - '\.ColdLookup\.loadClass$'
      - '\.ColdLookup\.forName$'
      - '\.ColdLookup\.forNameInitialising$'
      - '\.ColdLookup\.newLoader$'
    compare: benchmark
    quick:
      benchmarks: ['\.ColdLookup\.loadClass$', '\.ColdLookup\.forName$', '\.ColdLookup\.forNameInitialising$']

  - title: The phases of loading
    question: Which phase takes the time? Each row includes the phases above it.
    benchmarks: ['\.Phases\.define$', '\.Phases\.link$', '\.Phases\.initialise$']
    compare: benchmark

  - title: A class that is not there
    question: How much of a miss is the search, and how much the exception?
    benchmarks: ['\.Miss\.exceptionOnly$', '\.Miss\.loadClass$', '\.Miss\.forName$']
    compare: benchmark

  - title: From memory, a directory and a jar
    question: What does fetching the class file add to a first load?
    benchmarks: ['\.Sources\.memory$', '\.Sources\.directory$', '\.Sources\.jar$']
    compare: benchmark
