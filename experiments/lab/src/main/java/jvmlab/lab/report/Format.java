package jvmlab.lab.report;

import jvmlab.lab.Json;

/** The forms in which a command prints its results. */
public enum Format {
    TEXT,
    JSON,
    CSV,
    MD;

    public String render(Page page) {
        return switch (this) {
            case TEXT -> PlainText.render(page);
            case JSON -> Json.pretty(page.json());
            case CSV -> Csv.render(page.csv());
            case MD -> Markdown.render(page);
        };
    }
}
