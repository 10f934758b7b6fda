package jvmlab.lab.bench.jmh;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import jvmlab.driver.api.Message;
import jvmlab.lab.jvm.Bundled;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.Conversation;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Scratch;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/** A JVM that answers questions about one jar with that jar's own JMH, on one JDK. It starts on first use. */
public final class Host implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Jdk jdk;
    private final Build build;
    private final Scratch scratch = Scratch.create();
    private final Map<List<Object>, Launch> launches = new HashMap<>();
    private @Nullable Conversation host;

    /**
     * How a fork is started.
     *
     * @param flags the given ones, and JMH's commands to the JIT compiler
     * @param iterationFixtures whether the benchmark may have {@code Level.Iteration} fixtures
     */
    public record Launch(List<String> flags, String classPath, boolean iterationFixtures) {}

    Host(Jdk jdk, Build build) {
        this.jdk = jdk;
        this.build = build;
    }

    /** What the jar holds. The last message is {@code done} or {@code failed}. */
    List<Message> list() {
        host().say(new Message("list").line());
        List<Message> listing = new ArrayList<>();
        do {
            listing.add(hear(PATIENCE));
        } while (!List.of("done", "failed")
                .contains(listing.get(listing.size() - 1).verb()));
        return listing;
    }

    /** Throws {@link ForkFailure} if the jar's JMH does not run on this JDK. */
    public Launch launch(Benchmark benchmark, List<String> flags, boolean compilerBlackholes) {
        return launches.computeIfAbsent(List.of(benchmark.name(), flags), key -> {
            host().say(new Message("prepare")
                    .with("entry", benchmark.entry())
                    .with("compilerBlackholes", compilerBlackholes)
                    .withAll("flag", flags)
                    .line());
            Message answer = hear(PATIENCE);
            // JMH writes its commands to a temporary file.
            scratch.requireRoom();
            if (answer.verb().equals("failed")) {
                throw new ForkFailure(Status.FAILED, answer.get("cause"));
            }
            return new Launch(answer.all("flag"), classPath(), Boolean.parseBoolean(answer.get("iterationFixtures")));
        });
    }

    /** The answer to a request about one of JMH's profilers, whose fork should take {@code expected}. */
    public Message ask(Message request, Duration expected) {
        host().say(request.line());
        return hear(PATIENCE.plus(expected));
    }

    /** The next message. Silence, and a host that has died, come back as {@code failed}. */
    private Message hear(Duration patience) {
        String cause;
        try {
            Optional<String> line = host().hear(patience);
            if (line.isPresent()) {
                return Message.parse(line.get());
            }
            cause = "JMH's host JVM ended: " + host().end(PATIENCE).cause();
        } catch (TimeoutException e) {
            cause = "JMH's host JVM did not answer within " + patience.toSeconds() + " s";
        }
        stop();
        scratch.requireRoom();
        return new Message("failed").with("cause", cause);
    }

    private String classPath() {
        return ChildJvm.classPath(
                Stream.concat(Stream.of(Bundled.jar("driver"), Bundled.jar("driver-api")), build.classPath().stream())
                        .toList());
    }

    private Conversation host() {
        if (host == null) {
            host = new Conversation(
                    jdk,
                    List.of(
                            // The host does little, and must leave the cores to the forks.
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-Xshare:auto",
                            "-Djava.io.tmpdir=" + scratch.path(),
                            "-cp",
                            classPath(),
                            "jvmlab.driver.Driver"),
                    Message::isOne);
        }
        return host;
    }

    private void stop() {
        Conversation running = host;
        host = null;
        if (running != null) {
            running.close();
        }
    }

    @Override
    public void close() {
        stop();
        scratch.close();
    }
}
