package jvmlab.lab.bench.measure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import jvmlab.lab.bench.jmh.ForkFailure;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.bench.plan.Comparison;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Pairing;

/** Adds one fork to each of some sides of a comparison: by turns if they can live together, or else one by one. */
final class Round {
    private final Launcher launcher;
    private final Comparison comparison;
    private final IntFunction<ForkLimits> limits;
    private final int number;
    private ComparisonRecord record;

    /** {@code limits} are those of a side's fork. */
    Round(Launcher launcher, Comparison comparison, ComparisonRecord record, IntFunction<ForkLimits> limits) {
        this.launcher = launcher;
        this.comparison = comparison;
        this.record = record;
        this.limits = limits;
        this.number = record.nextRound();
    }

    /** The record with the new forks, and with the reason for each side that can have no more. */
    ComparisonRecord run(List<Integer> sides) {
        List<Cell> cells = sides.stream().map(comparison.sides()::get).toList();
        // Between single shots the JIT compiler must get no more time than it gets under plain JMH.
        if (sides.size() == 1
                || cells.get(0).benchmark().singleShot()
                || pairing().apart() != null) {
            return oneByOne(sides);
        }
        try {
            if (launcher.effort().oneAtATime()) {
                throw new Turns.Clash("--one-at-a-time asks for that");
            }
            if (!Interference.heapsFit(cells)) {
                throw new Turns.Clash("their heaps do not fit into memory together");
            }
            together(sides);
        } catch (Turns.Clash clash) {
            record = record.with(pairing().apart(clash.why));
            oneByOne(sides);
        } catch (Player.Fell fell) {
            if (oneByOne(sides).sides().get(fell.side).runnable()) {
                record = record.with(
                        pairing().apart("one failed beside another, but not alone (" + fell.failure.reason() + ")"));
            }
        }
        return record;
    }

    /** In random order, so that a change in the machine favours none. */
    private ComparisonRecord oneByOne(List<Integer> sides) {
        List<Integer> order = new ArrayList<>(sides);
        Collections.shuffle(order);
        for (int side : order) {
            try {
                together(List.of(side));
            } catch (Player.Fell fell) {
                record =
                        record.with(side, record.sides().get(side).ended(fell.failure.status(), fell.failure.reason()));
            }
        }
        return record;
    }

    private void together(List<Integer> sides) {
        long start = System.nanoTime();
        List<Integer> order = new ArrayList<>(sides);
        Collections.shuffle(order);
        List<Player> players = new ArrayList<>();
        try {
            // The JVMs start and run their set-up side by side, since none of that is measured.
            order.forEach(side -> players.add(player(side)));
            players.forEach(player -> player.act(LiveFork::awaitStart));
            if (players.get(0).cell().benchmark().singleShot()) {
                players.get(0).act(jvm -> shots(players.get(0), start));
            } else {
                byTurns(players, start);
            }
        } finally {
            players.forEach(player -> player.jvm().close());
        }
    }

    private Player player(int side) {
        Cell cell = comparison.sides().get(side);
        var pace = new Pace(limits.apply(side));
        try {
            return new Player(side, cell, record.sides().get(side).forks().isEmpty(), launcher.start(cell), pace);
        } catch (ForkFailure failure) {
            throw new Player.Fell(side, failure);
        }
    }

    private void byTurns(List<Player> players, long start) {
        players.forEach(player -> player.act(jvm -> player.pace().add(jvm.awaitSetUp())));
        var turns = new Turns(players, pairing(), launcher);
        int count = turns.run();
        players.forEach(player -> player.jvm().beginTearDown());
        players.forEach(player -> player.act(LiveFork::awaitTearDown));
        players.forEach(player -> player.jvm().awaitExit());
        record = record.with(turns.pairing());
        double share = secondsSince(start, players.size());
        players.forEach(player ->
                add(player, player.pace().latest(1).get(0).unit(), player.pace().fork(number, count, share)));
    }

    private void shots(Player player, long start) {
        LiveFork.Shots shots = player.jvm().awaitShots();
        player.jvm().awaitExit();
        List<Fork.Iteration> iterations =
                shots.reports().stream().map(ForkReport::iteration).toList();
        add(
                player,
                shots.reports().get(0).unit(),
                new Fork(secondsSince(start, 1), shots.warmUps(), true, 0, number, null, null, iterations));
    }

    private void add(Player player, String unit, Fork fork) {
        record = record.with(
                player.side(),
                record.sides().get(player.side()).with(player.jvm().observed(unit), fork));
    }

    private Pairing pairing() {
        return Objects.requireNonNull(record.pairing());
    }

    private static double secondsSince(long start, int sharedBy) {
        return Math.round((System.nanoTime() - start) / 1e6 / sharedBy) / 1e3;
    }
}
