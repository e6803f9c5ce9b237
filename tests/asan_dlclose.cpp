// The graphics driver is unloaded before the leak check, and what its globals held would then look leaked. Under ASan
// the tests keep every library loaded.
extern "C" int dlclose(void* /*handle*/)
{
    return 0;
}
