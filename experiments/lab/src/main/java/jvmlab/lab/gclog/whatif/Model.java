package jvmlab.lab.gclog.whatif;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import jvmlab.lab.gclog.whatif.Assumptions.Fate;
import jvmlab.lab.gclog.whatif.Assumptions.Shape;
import jvmlab.lab.gclog.whatif.Observation.Totals;
import jvmlab.lab.gclog.whatif.Prediction.Limit;
import jvmlab.lab.gclog.whatif.Prediction.Range;
import jvmlab.lab.gclog.whatif.Replay.Conditions;
import jvmlab.lab.gclog.whatif.Replay.Outcome;
import org.jspecify.annotations.Nullable;

/** The steady state of one run, ready to be replayed. Turns replays under several assumptions into a prediction. */
final class Model {
    /** There is no estimate if what the log never saw can move the answer by this share. */
    private static final double MOST_UNSEEN = 0.25;
    /** Nor if the replay of the logged setting is off by this factor. */
    private static final double WORST_FIT = 1.5;

    private static final double YOUNG_DRIFT = 1.3;
    private static final int SMALLEST_YOUNG = 16;
    private static final int LARGEST_YOUNG = 256;

    private final List<Observation> steady;
    private final Sizing sizing;
    private final Survival survival;
    private final Map<Assumptions, Replay> replays = new HashMap<>();
    private final Basis basis;
    private final Outcome asLogged;
    private final double waste;
    /** Of the allocated bytes, the share that goes through eden. */
    private final double throughEden;
    /** The logged promotion over the replayed one. */
    private final double fit;

    private final @Nullable Limit misfit;
    /** How far the logged promoted share may be off, as the log gives sizes in whole regions or kilobytes. */
    private final double rounding;

    Model(Sample sample) {
        List<Observation> all = sample.observations();
        steady = all.subList(StartUp.length(all), all.size());
        sizing = Sizing.of(sample.run(), steady);
        survival = new Survival(steady, sizing);
        double tabled = sum(seen -> seen.after().total());
        // G1's whole regions hide its waste. ParNew shows it, but only some of it ever pushes an object out.
        double occupied = sum(Observation::survivorBytes) / Math.max(1, tabled);
        waste = sizing.regions() ? 1.05 : Math.sqrt(Math.max(1, Math.min(1.5, occupied)));
        throughEden = sum(Observation::edenBytes) / sum(Observation::allocatedBytes);
        asLogged = run(Setting.AS_LOGGED, Fate.MIDDLE, Shape.MIDDLE, 0);

        Totals skipped = steady.get(0).earlier();
        double allocated = Math.max(1, sample.totals().allocated() - skipped.allocated());
        double inferred = sum(seen -> seen.promotedBytes() == null ? survival.missing(seen) : 0)
                / sum(Observation::allocatedBytes);
        double promoted = (sample.totals().promoted() - skipped.promoted()) / allocated + inferred;
        long collections = sample.totals().collections() - skipped.collections();
        rounding = (sizing.regionBytes() + 1024 * Math.sqrt((double) collections)) / allocated;
        double replayed = asLogged.promoted() * throughEden;
        double ratio = (promoted + rounding) / (replayed + rounding);
        boolean close = ratio < WORST_FIT && ratio > 1 / WORST_FIT;
        // Where constant overflow hides all ages, a misfit says only that the middle guess at them is wrong.
        boolean hidden = !close
                && run(Setting.AS_LOGGED, Fate.DIE, Shape.MIDDLE, 0).promoted() * throughEden < promoted
                && run(Setting.AS_LOGGED, Fate.LIVE, Shape.MIDDLE, 0).promoted() * throughEden > promoted;
        fit = hidden ? 1 : ratio;
        misfit = close ? null : hidden ? Limit.OLDER_AGES : Limit.POOR_FIT;

        Observation last = steady.get(steady.size() - 1);
        long young = sizing.youngBytes(last);
        boolean varies = sum(seen -> sizing.youngBytes(seen) == young ? 0 : 1) > 0.1 * steady.size();
        var setting = new Setting(
                varies ? null : young, sizing.survivorRatio(), sizing.targetSurvivorRatio(), last.maxThreshold());
        basis = new Basis(
                sample.run().number(),
                skipped.collections() + 1,
                collections,
                String.join(" ", setting.flags()),
                varies ? Math.round(sum(sizing::youngBytes) / steady.size()) : young,
                varies,
                sample.heapBytes(),
                survival.agesSeen(),
                survival.agesSeen() < 2 ? null : 1 - survival.shareLeft(survival.agesSeen() - 1),
                promoted,
                promoted + tabled / sum(Observation::allocatedBytes));
    }

    private double sum(ToDoubleFunction<Observation> value) {
        double sum = 0;
        for (Observation seen : steady) {
            sum += value.applyAsDouble(seen);
        }
        return sum;
    }

    private Replay replay(Assumptions assumptions) {
        return replays.computeIfAbsent(assumptions, key -> new Replay(survival.cohorts(key), sizing));
    }

    /** A pressure of 1 or -1 makes survivors take a little more or less space: a threshold can hang on that. */
    private Outcome run(Setting setting, Fate fate, Shape shape, int pressure) {
        double shake = sizing.regions() ? 0.05 : 0.03;
        return replay(new Assumptions(fate, shape))
                .run(setting, new Conditions(Math.pow(waste, 1 + pressure), 1 + shake * pressure, 1));
    }

    Basis basis() {
        return basis;
    }

    Search search() {
        var quick = new Replay(Sample.thin(survival.cohorts(Assumptions.MIDDLE), 192, 24), sizing);
        return new Search(
                this,
                setting -> quick.run(setting, new Conditions(waste, 1, 1)),
                sizing,
                survival,
                steady.get(0).maxThreshold());
    }

    Prediction predict(Setting setting) {
        Long young = setting.youngBytes();
        if (young != null
                && (young * SMALLEST_YOUNG < basis.youngBytes() || young > basis.youngBytes() * LARGEST_YOUNG)) {
            return Prediction.declined(setting, Limit.FAR_SIZE);
        }
        Outcome middle = run(setting, Fate.MIDDLE, Shape.MIDDLE, 0);
        Outcome dying = run(setting, Fate.DIE, Shape.MIDDLE, 0);
        List<Outcome> outcomes = new ArrayList<>(List.of(middle, dying));
        for (Shape shape : List.of(Shape.FLAT, Shape.STEEP)) {
            outcomes.add(run(setting, Fate.DIE, shape, -1));
            outcomes.add(run(setting, Fate.LIVE, shape, 1));
        }
        if (young == null && sizing.regions() && basis.youngVaries()) {
            // G1 sizes the young generation by its pause times, which differ by run and by setting.
            outcomes.add(replay(Assumptions.MIDDLE).run(setting, new Conditions(waste, 1, 1 / YOUNG_DRIFT)));
            outcomes.add(replay(Assumptions.MIDDLE).run(setting, new Conditions(waste, 1, YOUNG_DRIFT)));
        }
        Limit limit = limit(setting, middle, dying);
        // Which objects overflow is not known, and dead ones in the old generation keep young ones alive.
        double margin = (sizing.regions() ? 0.05 : 0.02) + 0.15 * overflowedShare(middle);
        double noise = 2 * middle.noise() * throughEden + rounding;
        double promoted = middle.promoted() * throughEden * fit;
        double copied = (middle.copied() - middle.promoted()) * throughEden + promoted;
        return new Prediction(
                String.join(" ", setting.flags()),
                range(outcomes, Outcome::promoted, promoted, margin, noise, limit)
                        .atMost(1),
                range(outcomes, Outcome::copied, copied, margin, noise / Math.max(promoted, noise) * copied / 2, limit),
                asLogged.edenBytes() / middle.edenBytes(),
                young == null ? 0 : young - basis.youngBytes(),
                limit);
    }

    private static double overflowedShare(Outcome outcome) {
        return outcome.promoted() == 0 ? 0 : outcome.overflowed() / outcome.promoted();
    }

    private @Nullable Limit limit(Setting setting, Outcome middle, Outcome dying) {
        if (misfit != null) {
            return misfit;
        }
        if (differ(middle, dying)) {
            return Limit.OLDER_AGES;
        }
        boolean younger = middle.edenBytes() < asLogged.edenBytes() / 2
                && differ(run(setting, Fate.MIDDLE, Shape.FLAT, 0), run(setting, Fate.MIDDLE, Shape.STEEP, 0));
        return younger ? Limit.YOUNGER_AGES : null;
    }

    private boolean differ(Outcome one, Outcome other) {
        return Math.abs(one.promoted() - other.promoted())
                > MOST_UNSEEN * Math.max(one.promoted(), other.promoted()) + rounding;
    }

    /** From the lowest outcome to the highest, with and without the correction for fit, and then some. */
    private Range range(
            List<Outcome> outcomes,
            ToDoubleFunction<Outcome> share,
            double estimate,
            double margin,
            double noise,
            @Nullable Limit limit) {
        double low = estimate;
        double high = estimate;
        for (Outcome outcome : outcomes) {
            low = Math.min(low, share.applyAsDouble(outcome) * throughEden * Math.min(1, fit));
            high = Math.max(high, share.applyAsDouble(outcome) * throughEden * Math.max(1, fit));
        }
        // The three errors are independent, so they add as squares.
        double unsure = Math.hypot(margin * estimate, noise);
        return new Range(
                Math.max(0, estimate - Math.hypot(estimate - low, unsure)),
                limit == null ? estimate : null,
                estimate + Math.hypot(high - estimate, unsure));
    }
}
