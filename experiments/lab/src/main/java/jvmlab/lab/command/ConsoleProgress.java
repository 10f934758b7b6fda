package jvmlab.lab.command;

import java.io.PrintWriter;
import java.time.Duration;
import jvmlab.lab.Progress;
import jvmlab.lab.Words;
import jvmlab.lab.page.Numbers;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;

/** Progress on stderr: a bar on a terminal, and elsewhere a line now and then. */
public final class ConsoleProgress implements Progress, AutoCloseable {
    private static final Duration LINE_EVERY = Duration.ofSeconds(5);
    private static final int BAR_WIDTH = 80;

    private final PrintWriter err;
    private final boolean terminal = Ansi.AUTO.enabled();
    private @Nullable ProgressBar bar;
    private long started = System.nanoTime();
    private long lastLine = started;

    public ConsoleProgress(CommandSpec command) {
        this.err = command.commandLine().getErr();
    }

    @Override
    public synchronized void step(int done, int total, String what) {
        long now = System.nanoTime();
        if (done >= total) {
            close();
            started = now;
            return;
        }
        String left = done == 0
                ? ""
                : "about " + Numbers.duration(Duration.ofNanos((now - started) / done * (total - done))) + " left";
        show(done, total, "", "[" + done + " of " + total + " steps] " + what, left);
    }

    @Override
    public synchronized void time(int spent, int left, boolean mayEndSooner, String what) {
        show(
                spent,
                spent + Math.max(1, left),
                " s",
                "[" + Numbers.duration(Duration.ofSeconds(spent)) + "] " + what,
                left == 0
                        ? "a verdict needs more rounds"
                        : (mayEndSooner ? "up to " : "about ") + Numbers.duration(Duration.ofSeconds(left)) + " left");
    }

    private void show(int done, int total, String unit, String line, String left) {
        long now = System.nanoTime();
        if (terminal) {
            bar(unit).maxHint(total).stepTo(done).setExtraMessage(left);
        } else if (now - lastLine >= LINE_EVERY.toNanos()) {
            lastLine = now;
            err.println(Words.oneLine(line) + (left.isEmpty() ? "" : ", " + left));
        }
    }

    private ProgressBar bar(String unit) {
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setStyle(ProgressBarStyle.ASCII)
                    .setConsumer(new ConsoleProgressBarConsumer(System.err, BAR_WIDTH))
                    .setUnit(unit, 1)
                    .hideEta()
                    .clearDisplayOnFinish()
                    .build();
        }
        return bar;
    }

    @Override
    public synchronized void note(String message) {
        close();
        err.println(Words.oneLine(message));
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }
}
