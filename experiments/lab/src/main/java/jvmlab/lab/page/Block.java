package jvmlab.lab.page;

import java.util.List;

/** A piece of a page. All its text is plain: each format escapes what it must. */
public sealed interface Block
        permits Block.Headline,
                Block.Heading,
                Block.Paragraph,
                Block.Bullets,
                Block.Verbatim,
                Table,
                Figure,
                FilteredList {
    /** The verdict that opens a page, and the points that explain it. Markdown folds all that follows, for use as a comment. */
    record Headline(String text, List<String> points) implements Block {
        /** The same words as ordinary blocks. */
        public List<Block> plain() {
            return points.isEmpty() ? List.of(new Paragraph(text)) : List.of(new Paragraph(text), new Bullets(points));
        }
    }

    record Heading(String text) implements Block {}

    record Paragraph(String text) implements Block {}

    record Bullets(List<String> items) implements Block {}

    /** Lines whose spacing matters, or that a user will copy: a byte map, a command. */
    record Verbatim(List<String> lines) implements Block {}
}
