package jvmlab.lab.tenuring;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a case should show. It is made before the JVM starts.
 *
 * @param value null where the flags do not decide it
 * @param tolerance how far the observed value may be from it
 * @param collections what each young collection should do, as far as that is foreseen
 * @param why where the collector follows another rule than the experiment's, which and why
 */
public record Prediction(
        @Nullable Long value,
        long tolerance,
        List<Forecast.Step> collections,
        @Nullable String why) {

    public static Prediction of(long value) {
        return new Prediction(value, 0, List.of(), null);
    }

    public static Prediction of(boolean yes) {
        return of(yes ? 1 : 0);
    }

    public static Prediction none(String why) {
        return new Prediction(null, 0, List.of(), why);
    }

    public Prediction within(long tolerance) {
        return new Prediction(value, tolerance, collections, why);
    }

    public Prediction along(Forecast forecast) {
        return new Prediction(value, tolerance, forecast.steps(), why);
    }

    public Prediction because(String why) {
        return new Prediction(value, tolerance, collections, why);
    }
}
