package dev.counterfoil.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CaseFile;
import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.model.KeyedWrite;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.PostgresServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class PostgresTest extends SqlSuite {
    @Override
    protected String newUrl(Path folder) {
        return PostgresServer.shared().newDatabase().url();
    }

    @Override
    Optional<String> leaveUtc() {
        return Optional.of("SET TIME ZONE 'Pacific/Kiritimati'");
    }

    @Test
    void settlingWaitsForACommitInFlight() throws SQLException {
        book.create(Settings.named("in flight").build());
        try (Connection connection = DriverManager.getConnection(url)) {
            connection.setAutoCommit(false);
            book.issue(connection, "in flight", Request.one().withKey("lost"));
            Blocked<Optional<KeyedWrite>> settling =
                    new Blocked<>(() -> book.recovery().settle("lost"));
            connection.commit();

            assertThat(settling.answer().orElseThrow().counter()).isEqualTo("in flight");
        }
    }

    @Test
    void fourProcessesRaceOnNewCodesAndAcrossTheEndOfARange() {
        raceOnNewCodesAndAcrossTheEndOfARange();
    }

    @TestFactory
    Stream<DynamicTest> seriesCases() {
        return onThisEngine(CaseFile.series());
    }

    @TestFactory
    Stream<DynamicTest> recoveryCases() {
        return CaseFile.recovery(server -> newUrl(folder)).stream()
                .map(aCase -> DynamicTest.dynamicTest(
                        aCase.title(),
                        () -> aCase.run(new CommandLineRunner(Files.createTempDirectory(folder, "case")))));
    }
}
