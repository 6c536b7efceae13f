package dev.counterfoil.values;

/** What a database login may do. Each role may do all that the ones before it may. */
public enum Role {
    /** Reads everything. */
    AUDITOR,
    /** Issues, voids, corrects, records and reserves. */
    CLERK,
    ADMIN;

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }
}
