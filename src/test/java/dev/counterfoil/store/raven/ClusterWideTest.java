package dev.counterfoil.store.raven;

import dev.counterfoil.compatibility.BookSuite;
import java.nio.file.Path;

class ClusterWideTest extends BookSuite {
    @Override
    protected String newUrl(Path folder) {
        return RavenBooks.newAddress(TransactionMode.CLUSTER_WIDE);
    }
}
