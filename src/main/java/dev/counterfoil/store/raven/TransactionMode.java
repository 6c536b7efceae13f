package dev.counterfoil.store.raven;

/** How a batch is guarded. Neither guard sees the other's writes, so a book keeps the mode it was set up with. */
enum TransactionMode {
    /** By change vectors, which each node checks for itself. */
    SINGLE_NODE("single-node"),
    /** By compare-exchange values, on which a majority of the cluster agrees. */
    CLUSTER_WIDE("cluster-wide");

    private final String word;

    TransactionMode(String word) {
        this.word = word;
    }

    String word() {
        return word;
    }
}
