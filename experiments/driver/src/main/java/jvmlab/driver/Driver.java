package jvmlab.driver;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import jvmlab.driver.api.Message;
import org.openjdk.jmh.runner.CompilerHints;

/**
 * Answers the questions about a jar that only its own JMH can answer, on the JDK under test.
 *
 * <pre>
 * lab: list       driver: jmh, benchmark ..., done
 * lab: prepare    driver: prepared, with the flags that JMH would start a fork with
 * lab: profiler   driver: done, if that profiler can run here
 * lab: profile    driver: done, with the figures of a fork under that profiler
 * </pre>
 */
public final class Driver {
    private Driver() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        LabLink lab = new LabLink();
        while (true) {
            Message request = lab.hear();
            switch (request.verb()) {
                case "list":
                    Listing.list(lab::tell);
                    lab.tell(new Message("done"));
                    break;
                case "profiler":
                    lab.tell(Profilers.check(request));
                    break;
                case "profile":
                    lab.tell(Profilers.run(request));
                    break;
                default:
                    lab.tell(prepare(request));
            }
        }
    }

    private static Message prepare(Message request) {
        // JMH reads this once; the lab asks the same every time.
        System.setProperty("jmh.blackhole.autoDetect", request.get("compilerBlackholes"));
        List<String> flags = new ArrayList<>(request.all("flag"));
        CompilerHints.addCompilerHints(flags);
        return new Message("prepared")
                .withAll("flag", flags)
                .with("iterationFixtures", Fixtures.perIteration(request.get("entry")));
    }
}
