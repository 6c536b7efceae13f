package dev.counterfoil.compatibility;

import dev.counterfoil.testing.MariaDbServer;
import java.nio.file.Path;
import java.util.Optional;

class MariaDbTest extends SqlSuite {
    @Override
    protected String newUrl(Path folder) {
        return MariaDbServer.shared().newDatabase().url();
    }

    @Override
    Optional<String> leaveUtc() {
        return Optional.of("SET time_zone = '+13:00'");
    }
}
