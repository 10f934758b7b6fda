package jvmlab.lab.report;

import java.util.List;

/** A page as part of a report. */
record Chapter(Kind kind, Page page) {
    enum Kind {
        BENCH,
        LAYOUT,
        TENURING,
        GCLOG,
        CLAIMS
    }

    /** What an index says of it, the main one first: one for each table of benchmarks, or else the page's opening. */
    List<String> findings() {
        return Section.split(page.blocks()).stream()
                .flatMap(section -> section.finding().stream())
                .limit(kind == Kind.BENCH ? Long.MAX_VALUE : 1)
                .toList();
    }
}
