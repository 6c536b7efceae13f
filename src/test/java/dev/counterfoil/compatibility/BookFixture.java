package dev.counterfoil.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.Tools;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** One book for all of an engine's tests, which keep apart by using counters of their own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(value = 10, unit = TimeUnit.MINUTES)
public abstract class BookFixture {
    static final Options PATIENT = Options.defaults().withWaitLimit(Duration.ofMinutes(2));
    static final Request FIRST_USE = Request.one().withCreateIfMissing(true);

    private final AtomicInteger names = new AtomicInteger();
    Path folder;
    String url;
    Book book;

    /** Returns the URL of a new, empty database. A file may be put in the folder. */
    protected abstract String newUrl(Path folder);

    @BeforeAll
    final void openBook(@TempDir Path folder) {
        this.folder = folder;
        url = newUrl(folder);
        book = Book.open(url, PATIENT);
        book.init();
    }

    @AfterAll
    final void closeBook() {
        if (book != null) {
            book.close();
        }
    }

    final String newName() {
        return "counter " + names.incrementAndGet();
    }

    final String newCounter() {
        String name = newName();
        book.create(Settings.named(name).build());
        return name;
    }

    final void assertVerifies(String counter) {
        assertThat(book.verify(counter, Progress.NONE).findings()).isEmpty();
    }

    /** Runs the work on several threads that begin together. */
    static <T> List<T> together(int threads, IntFunction<T> work) {
        CyclicBarrier start = new CyclicBarrier(threads);
        List<FutureTask<T>> tasks = IntStream.range(0, threads)
                .mapToObj(thread -> new FutureTask<>(() -> {
                    start.await();
                    return work.apply(thread);
                }))
                .toList();
        tasks.forEach(task -> new Thread(task).start());
        return tasks.stream().map(task -> Tools.unchecked(task::get)).toList();
    }
}
