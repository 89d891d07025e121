// Follows a batch in Java, and runs many of its edits in one process, each on newly loaded classes.
// SAINTLY_EDITS is "MILLISECONDS EDIT...".
class SaintlyHost {
    static final int EDIT = Integer.getInteger("saintly.edit", 0);

    static void host(Class<?> solution) throws Exception {
        String[] words = System.getenv("SAINTLY_EDITS").split(" ");
        java.io.FileInputStream board = new java.io.FileInputStream(java.io.FileDescriptor.in);
        java.io.PrintStream output = new java.io.PrintStream(System.out) {
            public void close() { flush(); }
        };
        System.setOut(output);
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> output.print("failed"));
        java.net.URL[] classes = {solution.getProtectionDomain().getCodeSource().getLocation()};
        java.lang.reflect.Method lines = lineReader();
        for (int turn = 1; turn < words.length; turn++) {
            if (turn > 1) output.print('\u001e');
            board.getChannel().position(0);
            System.setIn(new java.io.BufferedInputStream(board) {
                public void close() {}
            });
            System.setProperty("saintly.edit", words[turn]);
            ClassLoader loader = new java.net.URLClassLoader(classes, null);
            Class<?> fresh = loader.loadClass(solution.getName());
            ThreadGroup group = new ThreadGroup("edit");
            new Thread(group, () -> {
                try {
                    start(fresh);
                } catch (Throwable error) {
                    output.print("failed");
                }
            }, "main", 1 << 26).start();
            await(group, Long.parseLong(words[0]) * 1000000);
            output.flush();
            if (lines != null) while (lines.invoke(null) != null) {}
        }
    }

    // From Java 25 on, main may need an instance, and may take no arguments.
    static void start(Class<?> solution) throws Exception {
        for (java.lang.reflect.Method entry : solution.getDeclaredMethods()) {
            if (!entry.getName().equals("saintly_main")) continue;
            Object instance = null;
            if (!java.lang.reflect.Modifier.isStatic(entry.getModifiers())) {
                java.lang.reflect.Constructor<?> make = solution.getDeclaredConstructor();
                make.setAccessible(true);
                instance = make.newInstance();
            }
            entry.setAccessible(true);
            entry.invoke(instance, entry.getParameterCount() == 0 ? null : new Object[] {new String[0]});
        }
    }

    // IO.readln, if this Java has it, would keep for the next edit what one leaves unread.
    static java.lang.reflect.Method lineReader() {
        try {
            return Class.forName("java.lang.IO").getMethod("readln");
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    static void probe() {
        System.out.print('\u001f');
        throw new Error();
    }

    static void await(ThreadGroup group, long nanoseconds) throws Exception {
        java.lang.management.ThreadMXBean clock = java.lang.management.ManagementFactory.getThreadMXBean();
        for (Thread[] first = new Thread[1]; group.enumerate(first) > 0; first[0].join(5)) {
            if (clock.getThreadCpuTime(first[0].getId()) > nanoseconds) stop(first[0]);
        }
    }

    // From Java 20 on, only the end of the process stops a thread.
    static void stop(Thread thread) {
        try {
            Thread.class.getMethod("stop").invoke(thread);
        } catch (ReflectiveOperationException cannot) {
            Runtime.getRuntime().halt(1);
        }
    }
}
