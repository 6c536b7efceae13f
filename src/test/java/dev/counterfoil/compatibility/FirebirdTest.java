package dev.counterfoil.compatibility;

import dev.counterfoil.testing.FirebirdServer;
import java.nio.file.Path;

class FirebirdTest extends SqlSuite {
    @Override
    protected String newUrl(Path folder) {
        return FirebirdServer.shared().newDatabase().url();
    }
}
