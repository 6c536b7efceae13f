package dev.counterfoil.values;

import dev.counterfoil.model.Message;
import java.util.List;

/**
 * The result of reading one counter's whole history and comparing it with the counter.
 *
 * @param counter its name
 * @param entries how many entries were read
 * @param hash the hash of the last of them
 * @param findings what is wrong, in the order of the history; at most 1,000
 */
public record Verification(String counter, long entries, String hash, List<Finding> findings) {
    /**
     * One thing that is wrong.
     *
     * @param entry the position of the entry it concerns, or 0 if it concerns the counter
     * @param description what was found
     * @param acknowledged whether an admin has since acknowledged it on the record
     */
    public record Finding(long entry, Message description, boolean acknowledged) {}

    public Verification {
        findings = List.copyOf(findings);
    }

    /** Tells whether nothing was found that is not acknowledged. */
    public boolean passed() {
        return findings.stream().allMatch(Finding::acknowledged);
    }
}
