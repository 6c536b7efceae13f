package dev.counterfoil.sharing.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresProgramsTest {
    @Test
    void theProgramsGetALocaleThatEverySystemHas(@TempDir Path folder) throws IOException {
        for (String name : List.of("initdb", "pg_ctl", "postgres")) {
            Path program = Files.writeString(folder.resolve(name), "#!/bin/sh\necho \"(PostgreSQL) 16 in $LC_ALL.\"\n");
            assertThat(program.toFile().setExecutable(true)).isTrue();
        }

        assertThat(PostgresPrograms.in(folder).run(folder, "postgres").output()).contains("in C.");
    }
}
