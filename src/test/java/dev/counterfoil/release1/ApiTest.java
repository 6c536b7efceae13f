package dev.counterfoil.release1;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ApiTest {
    @Test
    void aProgramWrittenAgainstRelease1StillCompilesAndLinks() {
        Baseline release1 = Baseline.read("api.txt");

        assertThat(release1.facts()).contains("Counterfoil: Allocation issue(String)");
        assertThat(release1.brokenBy(ApiFacts.ofTheApi())).isEmpty();
    }

    public interface Sink {
        void take(int value);
    }

    public interface SinkWithDefault {
        void take(int value);

        default void flush() {}
    }

    public interface SinkWithDuty {
        void take(int value);

        void flush();
    }

    public interface WiderSink {
        void take(long value);
    }

    @Test
    void anInterfaceMayGainOnlyMethodsWithABody() {
        assertThat(breaks(Sink.class, SinkWithDefault.class)).isEmpty();
        assertThat(breaks(Sink.class, SinkWithDuty.class)).containsExactly("new duty T: void flush()");
        assertThat(breaks(SinkWithDefault.class, SinkWithDuty.class)).containsExactly("new duty T: void flush()");
    }

    @Test
    void aRemovedOrChangedMethodIsCaught() {
        assertThat(breaks(SinkWithDefault.class, Sink.class)).containsExactly("gone: T: void flush()");
        assertThat(breaks(Sink.class, WiderSink.class)).contains("gone: T: void take(int)");
    }

    public record Pair(int a, int b) {}

    public record Grown(int a, int b, int c) {
        public Grown(int a, int b) {
            this(a, b, 0);
        }
    }

    public record GrownWithoutConstructor(int a, int b, int c) {}

    public record Swapped(int b, int a) {}

    @Test
    void aRecordGrowsOnlyAtItsEndAndKeepsItsConstructor() {
        assertThat(breaks(Pair.class, Grown.class)).isEmpty();
        assertThat(breaks(Pair.class, GrownWithoutConstructor.class)).containsExactly("gone: T: new(int, int)");
        assertThat(breaks(Pair.class, Swapped.class)).contains("gone: T: component 0 a");
    }

    private static List<String> breaks(Class<?> before, Class<?> after) {
        return new Baseline(ApiFacts.of(before, "T")).brokenBy(ApiFacts.of(after, "T"));
    }
}
