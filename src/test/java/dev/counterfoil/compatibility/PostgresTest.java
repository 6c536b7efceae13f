package dev.counterfoil.compatibility;

import dev.counterfoil.testing.PostgresServer;
import java.nio.file.Path;
import java.util.Optional;

class PostgresTest extends SqlSuite {
    @Override
    protected String newUrl(Path folder) {
        return PostgresServer.shared().newDatabase().url();
    }

    @Override
    Optional<String> leaveUtc() {
        return Optional.of("SET TIME ZONE 'Pacific/Kiritimati'");
    }
}
