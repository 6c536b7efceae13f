package dev.counterfoil.compatibility;

import dev.counterfoil.testing.H2Server;
import java.nio.file.Path;
import java.util.Optional;

class H2ServerTest extends SqlSuite {
    @Override
    protected String newUrl(Path folder) {
        return H2Server.shared().newDatabase().url();
    }

    @Override
    Optional<String> leaveUtc() {
        return Optional.of("SET TIME ZONE '+13:00'");
    }
}
