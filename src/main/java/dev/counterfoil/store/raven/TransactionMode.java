package dev.counterfoil.store.raven;

import java.util.Locale;

/** How a batch is guarded. Neither guard sees the other's writes, so a book keeps the mode it was set up with. */
enum TransactionMode {
    /** By change vectors, which each node checks for itself. */
    SINGLE_NODE,
    /** By compare-exchange values, on which a majority of the cluster agrees. */
    CLUSTER_WIDE;

    String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
