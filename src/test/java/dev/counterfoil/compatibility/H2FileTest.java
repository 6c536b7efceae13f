package dev.counterfoil.compatibility;

import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class H2FileTest extends SqlSuite {
    @Override
    protected String newUrl(Path folder) {
        return TestDatabase.h2(folder).url();
    }

    @Override
    Optional<String> leaveUtc() {
        return Optional.of("SET TIME ZONE '+13:00'");
    }

    @Test
    void fourProcessesRaceOnNewCodesAndAcrossTheEndOfARange() {
        raceOnNewCodesAndAcrossTheEndOfARange();
    }
}
