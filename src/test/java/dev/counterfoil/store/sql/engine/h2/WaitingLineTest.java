package dev.counterfoil.store.sql.engine.h2;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.testing.ChildJvm;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WaitingLineTest {
    @Test
    void processesComeFirstInTheOrderOfTheirArrivalAndOneThatDiesLeaves(@TempDir Path folder) throws IOException {
        String name = folder.resolve("book.turns").toString();
        try (RandomAccessFile file = new RandomAccessFile(name, "rw");
                ChildJvm second = ChildJvm.start(Waiter.class, name);
                ChildJvm third = ChildJvm.start(Waiter.class, name)) {
            WaitingLine line = new WaitingLine(file);
            assertThat(line.isFirst()).isTrue();
            assertThat(isFirst(second)).isFalse();
            assertThat(isFirst(third)).isFalse();

            line.leave().release();
            assertThat(line.isFirst()).isFalse();
            assertThat(isFirst(third)).isFalse();
            assertThat(isFirst(second)).isTrue();

            second.kill();
            assertThat(line.isFirst()).isFalse();
            assertThat(isFirst(third)).isTrue();
        }
    }

    private static boolean isFirst(ChildJvm waiter) {
        waiter.send("");
        return Boolean.parseBoolean(waiter.readLine());
    }

    static final class Waiter {
        public static void main(String[] file) throws IOException, InterruptedException {
            WaitingLine line = new WaitingLine(new RandomAccessFile(file[0], "rw"));
            while (System.in.read() >= 0) {
                // No two can arrive in the same millisecond.
                Thread.sleep(2);
                boolean first = line.isFirst();
                Thread.sleep(2);
                System.out.println(first);
            }
        }
    }
}
