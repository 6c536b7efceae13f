package dev.counterfoil.compatibility;

import dev.counterfoil.testing.MySqlServer;
import java.nio.file.Path;
import java.util.Optional;

class MySqlTest extends SqlSuite {
    @Override
    protected String newUrl(Path folder) {
        return MySqlServer.shared().newDatabase().url();
    }

    @Override
    Optional<String> leaveUtc() {
        return Optional.of("SET time_zone = '+13:00'");
    }
}
