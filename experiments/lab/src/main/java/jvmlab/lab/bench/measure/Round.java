package jvmlab.lab.bench.measure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import jvmlab.lab.bench.jmh.ForkFailure;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.bench.plan.Comparison;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Pairing;
import jvmlab.lab.results.Status;

/** Adds one fork to each of some sides of a comparison: by turns if they can live together, or else one by one. */
final class Round {
    private final Launcher launcher;
    private final Comparison comparison;
    private final Limiter limits;
    private final CellLogs logs;
    private final int number;
    private ComparisonRecord record;

    /** Says how long the next fork of a side runs. */
    interface Limiter {
        /** {@code together} is the count of forks that are alive at once. */
        ForkLimits of(ComparisonRecord record, int side, int together);
    }

    Round(Launcher launcher, Comparison comparison, ComparisonRecord record, Limiter limits, CellLogs logs) {
        this.logs = logs;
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
                throw new Turns.Clash("--one-at-a-time asks for that", false);
            }
            if (!Interference.heapsFit(cells)) {
                throw new Turns.Clash("their heaps do not fit into memory together", false);
            }
            together(sides);
        } catch (Turns.Clash clash) {
            record = (clash.distorted ? record.withoutForks() : record)
                    .with(pairing().apart(clash.why));
            oneByOne(sides);
        } catch (Player.Fell fell) {
            if (!mayBeAClash(fell.failure, sides)) {
                end(fell);
            } else if (oneByOne(sides).sides().get(fell.side).runnable()) {
                String why = "one failed beside another, but not alone (" + fell.failure.reason() + ")";
                record = record.with(pairing().apart(why));
            }
        }
        return record;
    }

    /** A port or a lock shows when the sides first meet. A later failure, or a crash, is the benchmark's own. */
    private boolean mayBeAClash(ForkFailure failure, List<Integer> sides) {
        return failure.status() == Status.FAILED
                && !failure.reason().startsWith(LiveFork.CRASHED)
                && sides.stream().anyMatch(this::isScouting);
    }

    private boolean isScouting(int side) {
        return record.sides().get(side).forks().isEmpty();
    }

    private void end(Player.Fell fell) {
        record = record.with(
                fell.side, record.sides().get(fell.side).ended(fell.failure.status(), fell.failure.reason()));
    }

    /** In random order, so that a change in the machine favours none. */
    private ComparisonRecord oneByOne(List<Integer> sides) {
        List<Integer> order = new ArrayList<>(sides);
        Collections.shuffle(order);
        for (int side : order) {
            try {
                together(List.of(side));
            } catch (Player.Fell fell) {
                end(fell);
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
            order.forEach(side -> players.add(player(side, sides.size())));
            players.forEach(player -> player.act(LiveFork::awaitStart));
            if (players.get(0).cell().benchmark().singleShot()) {
                players.get(0).act(jvm -> shots(players.get(0), start));
            } else {
                byTurns(players, start);
            }
        } catch (Player.Fell | Turns.Clash brokenOff) {
            players.forEach(player -> player.jvm().beginTearDown());
            players.forEach(player -> player.jvm().abandon());
            players.stream()
                    .filter(player -> brokenOff instanceof Player.Fell fell && fell.side == player.side())
                    .forEach(this::keepPrinted);
            throw brokenOff;
        } finally {
            players.forEach(player -> player.jvm().close());
        }
        players.stream().filter(Player::scouting).forEach(this::keepPrinted);
    }

    private void keepPrinted(Player player) {
        logs.save(player.side(), "printed", player.jvm().printed())
                .ifPresent(file -> record = record.with(
                        player.side(), record.sides().get(player.side()).with(outputs -> outputs.withPrinted(file))));
    }

    private Player player(int side, int together) {
        Cell cell = comparison.sides().get(side);
        var pace = new Pace(limits.of(record, side, together));
        try {
            return new Player(side, cell, isScouting(side), launcher.start(cell), pace);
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
        // Turns are lengthened only where shorter ones were found to distort the cost.
        boolean distorted = turns.pairing().turnMillis() > pairing().turnMillis();
        record = (distorted ? record.withoutForks() : record).with(turns.pairing());
        double share = secondsSince(start, players.size());
        players.forEach(player ->
                add(player, player.pace().last().unit(), player.pace().fork(player.cell(), number, count, share)));
    }

    private void shots(Player player, long start) {
        LiveFork.Shots shots = player.jvm().awaitShots();
        player.jvm().awaitExit();

        add(
                player,
                shots.reports().get(0).unit(),
                ForkReport.fork(
                        shots.reports(),
                        player.cell(),
                        secondsSince(start, 1),
                        shots.warmUps(),
                        0,
                        number,
                        null,
                        null));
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
