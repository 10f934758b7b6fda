package jvmlab.lab.bench.measure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import jvmlab.lab.bench.record.Pairing;

/**
 * Lets forks that are alive together run short iterations in turn, so that a change in the machine's speed meets them
 * all alike. It ends when all of them have been steady together for long enough. A fork alone runs the same way.
 */
final class Turns {
    /** Turns longer than this gain little over running one fork after the other. */
    private static final int LONGEST_USEFUL_MILLIS = 80;

    private static final int LENGTHENING = 4;

    /** Each change of length starts the measured stretch again, so a cost that comes in bursts must not keep it swinging. */
    private static final int MOST_SHORTENINGS = 2;

    private static final String DISTORTED =
            "taking turns changes the cost, as when each side pushes the other's data out of a cache";

    private final List<Player> players;
    private final Launcher launcher;
    private final List<Player> playing = new ArrayList<>();
    private final SharedCore core = new SharedCore();
    private final ColdStarts coldStarts = new ColdStarts();
    private Pairing pairing;
    private int millis;
    private int blocks;
    private int shortenings;

    /** The latest blocks that all players have run by turns, with turns of the present length. */
    private int regularBlocks;

    /** The players cannot be measured together. */
    static final class Clash extends RuntimeException {
        private static final long serialVersionUID = 1;

        final String why;

        /** Whether the rounds that they have already run together are wrong too. */
        final boolean distorted;

        Clash(String why, boolean distorted) {
            super(why);
            this.why = why;
            this.distorted = distorted;
        }
    }

    /** Every player has run its set-up. */
    Turns(List<Player> players, Pairing pairing, Launcher launcher) {
        this.players = players;
        this.pairing = pairing;
        this.launcher = launcher;
        this.millis = leastMillis();
    }

    /** With what these turns have shown. */
    Pairing pairing() {
        return pairing;
    }

    /** Returns how many of each player's last iterations count. Throws {@link Clash} or {@link Player.Fell}. */
    int run() {
        boolean probed = players.stream().noneMatch(Player::scouting);
        while (true) {
            join();
            block();
            setMillis(TurnLength.next(
                    millis, shortenings < MOST_SHORTENINGS ? leastMillis() : Math.max(millis, leastMillis()), playing));
            keepApartIfNeeded();
            if (!probed && playing.size() == players.size() && all(Pace::looksWarm)) {
                probe();
                probed = true;
            }
            shareWarmUps();
            if (all(Pace::decided)) {
                int common = Math.min(
                        regularBlocks,
                        players.stream()
                                .mapToInt(player -> player.pace().warmCount())
                                .min()
                                .orElseThrow());
                if (all(pace -> pace.isCoveredBy(common))) {
                    return common;
                }
            }
        }
    }

    private boolean all(Predicate<Pace> test) {
        return players.stream().map(Player::pace).allMatch(test);
    }

    /** A fork that needs less time joins later, so that all are ready together. */
    private void join() {
        double most = players.stream()
                .mapToDouble(player -> player.pace().secondsToGo())
                .max()
                .orElseThrow();
        for (Player player : players) {
            if (!playing.contains(player) && player.pace().secondsToGo() >= most) {
                playing.add(player);
                regularBlocks = 0;
            }
        }
    }

    private void block() {
        // Until a fork has shown how slow its fixtures are, three turns could be three slow fixtures.
        boolean beginning = playing.stream().anyMatch(player -> player.pace().count() < 3);
        int turns = beginning ? 1 : turnsInBlock();
        // Blocks are long and short by turns, which lets BytesPerOp tell an operation's bytes from an iteration's.
        double length = millis * (blocks++ % 2 == 0 ? 2 : 4) / 3.0;
        for (int turn = 1; turn <= turns; turn++) {
            Collections.shuffle(playing);
            for (Player player : playing) {
                player.play(turn, turns, fixedMillis(player).orElse(length));
                if (playing.size() > 1 && player.scouting()) {
                    coldStarts.afterTurn(player);
                }
            }
        }
        regularBlocks = beginning ? 0 : regularBlocks + 1;
        if (players.size() > 1 && pairing.oneCore() && !core.keep(playing)) {
            pairing = pairing.onAnyCores();
        }
    }

    private int turnsInBlock() {
        return (TurnLength.BLOCK_MILLIS + millis - 1) / millis;
    }

    /** The length that a player's iterations must have, if the user has set one or its cost depends on it. */
    private OptionalDouble fixedMillis(Player player) {
        Duration length = launcher.effort().iteration();
        if (length == null && pairing.ownLength().contains(player.side())) {
            length = player.cell().benchmark().iteration();
        }
        return length == null ? OptionalDouble.empty() : OptionalDouble.of(length.toNanos() / 1e6);
    }

    private int leastMillis() {
        return Math.max(
                pairing.turnMillis(),
                players.stream()
                        .mapToInt(player -> (int) fixedMillis(player).orElse(TurnLength.least(player.cell())))
                        .max()
                        .orElseThrow());
    }

    private void setMillis(int next) {
        if (next != millis) {
            regularBlocks = 0;
            shortenings += next < millis ? 1 : 0;
            coldStarts.forget();
            millis = next;
        }
    }

    private void keepApartIfNeeded() {
        if (players.size() > 1 && Interference.fillMemory(players)) {
            throw new Clash("together they would fill the memory", false);
        }
        if (players.size() > 1
                && playing.stream().anyMatch(player -> Interference.worksOutOfTurn(player, regularBlocks))) {
            lengthenTurns("threads of the benchmark or of the collector keep working between its iterations");
        } else if (coldStarts.distort()) {
            lengthenTurns(DISTORTED);
        }
    }

    private void lengthenTurns(String why) {
        if (millis >= LONGEST_USEFUL_MILLIS) {
            throw new Clash(why, true);
        }
        pairing = pairing.withTurn(Math.min(LONGEST_USEFUL_MILLIS, LENGTHENING * millis));
        setMillis(leastMillis());
    }

    /** Tries, on the first fork of each cell, whether turns of this length change its cost. */
    private void probe() {
        List<Player> untried = players.stream()
                .filter(player -> player.scouting() && fixedMillis(player).isEmpty())
                .filter(player -> player.pace().settled() || !player.pace().decided())
                .toList();
        List<Player> dependent = untried.stream()
                .filter(player -> !launcher.builtIn() && Interference.lengthMatters(player, millis))
                .toList();
        // Sides with the same code get the same length, also where the test has missed one of them.
        untried.stream()
                .filter(player -> dependent.stream().anyMatch(player::runsSameCodeAs))
                .forEach(this::allowForLength);
        for (Player player : dependent.isEmpty() ? untried : List.<Player>of()) {
            while (players.size() > 1
                    && millis <= LONGEST_USEFUL_MILLIS
                    && Interference.distortsCost(player, this::block, turnsInBlock(), millis)) {
                lengthenTurns(DISTORTED);
            }
        }
        regularBlocks = 0;
    }

    private void allowForLength(Player player) {
        if (player.cell().benchmark().iteration().toMillis() > TurnLength.LONGEST_MILLIS) {
            pairing = pairing.withWrongLength(player.side());
        } else {
            pairing = pairing.withOwnLength(player.side());
            player.pace().startOver();
            setMillis(leastMillis());
        }
    }

    /** The same code on another side scouts for less time, and must not miss a late change that the first has found. */
    private void shareWarmUps() {
        for (Player player : players) {
            players.stream()
                    .filter(other -> player.scouting() && other.side() != player.side())
                    .filter(other -> other.pace().settled() && other.runsSameCodeAs(player))
                    .forEach(other -> player.pace().outlast(other.pace()));
        }
    }
}
