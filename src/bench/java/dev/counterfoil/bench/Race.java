package dev.counterfoil.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;

/** Callers who take numbers as fast as they can for a while. A run with a duplicate or a gap fails. */
record Race(double perSecond, double p50, double p99) {
    private record Taken(long value, long nanos) {}

    static Race run(List<Callable<Long>> callers, Duration length) throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newFixedThreadPool(callers.size());
        AtomicLong start = new AtomicLong();
        CyclicBarrier ready = new CyclicBarrier(callers.size(), () -> start.set(System.nanoTime()));
        List<Taken> all = new ArrayList<>();
        try {
            for (Future<List<Taken>> caller : threads.invokeAll(callers.stream()
                    .<Callable<List<Taken>>>map(caller -> () -> {
                        List<Taken> taken = new ArrayList<>();
                        ready.await();
                        for (long before = System.nanoTime();
                                before - start.get() < length.toNanos();
                                before = System.nanoTime()) {
                            long value = caller.call();
                            taken.add(new Taken(value, System.nanoTime() - before));
                        }
                        return taken;
                    })
                    .toList())) {
                all.addAll(caller.get());
            }
        } finally {
            threads.shutdown();
        }
        double seconds = (System.nanoTime() - start.get()) / 1e9;
        requireGapless(all.stream().mapToLong(Taken::value));
        long[] nanos = all.stream().mapToLong(Taken::nanos).sorted().toArray();
        return new Race(nanos.length / seconds, nanos[nanos.length / 2] / 1e6, nanos[nanos.length * 99 / 100] / 1e6);
    }

    static void requireGapless(LongStream taken) {
        long[] values = taken.sorted().toArray();
        for (int i = 1; i < values.length; i++) {
            if (values[i] != values[i - 1] + 1) {
                throw new IllegalStateException(values[i] + " follows " + values[i - 1]);
            }
        }
    }
}
