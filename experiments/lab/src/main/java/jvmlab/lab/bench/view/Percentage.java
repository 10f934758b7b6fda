package jvmlab.lab.bench.view;

import jvmlab.lab.InputException;
import jvmlab.lab.page.Numbers;

/** A percentage that an option was given, as a ratio. */
final class Percentage {
    private Percentage() {}

    /** 5% is 1.05. */
    static double ratio(String option, String percent) {
        // Without the sign, 0.05 could mean 5% or 0.05%.
        if (!percent.matches("\\d+([.,]\\d+)? ?%")) {
            throw new InputException(option + " " + percent + " must be a percentage with its sign, such as 5%.");
        }
        return 1 + Double.parseDouble(percent.replace(',', '.').replace("%", "")) / 100;
    }

    static String of(double ratio) {
        return Numbers.exact((float) (100 * (ratio - 1))) + "%";
    }
}
