package dev.counterfoil.store.raven;

import dev.counterfoil.compatibility.BookSuite;
import java.nio.file.Path;

class SingleNodeTest extends BookSuite {
    @Override
    protected String newUrl(Path folder) {
        return RavenBooks.newAddress(TransactionMode.SINGLE_NODE);
    }
}
