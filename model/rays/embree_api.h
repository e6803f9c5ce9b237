#pragma once

#if CHIARO_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

/// The few calls that differ between Embree 3 and 4, in one form. Only model/rays includes this.
///
/// Packets are not flagged as coherent: that gains little, and with it Embree 3.13 can loop for ever on a sun's rays.
namespace chiaro::embree {

#if CHIARO_EMBREE_MAJOR >= 4

constexpr RTCSceneFlags allowsQueryFilters = RTC_SCENE_FLAG_FILTER_FUNCTION_IN_ARGUMENTS;

struct Context : RTCRayQueryContext {
    Context() : RTCRayQueryContext() { rtcInitRayQueryContext(this); }

    /// If given, `everyHit` is called for each hit that the geometry's own filter has accepted.
    void intersect(RTCScene scene, RTCRayHit& ray, RTCFilterFunctionN everyHit = nullptr)
    {
        auto arguments = argumentsOf(rtcInitIntersectArguments,
                                     everyHit ? RTC_RAY_QUERY_FLAG_INVOKE_ARGUMENT_FILTER : RTC_RAY_QUERY_FLAG_NONE);
        arguments.filter = everyHit;
        rtcIntersect1(scene, &ray, &arguments);
    }
    void intersect(RTCScene scene, const int* active, RTCRayHit16& rays)
    {
        auto arguments = argumentsOf(rtcInitIntersectArguments, RTC_RAY_QUERY_FLAG_NONE);
        rtcIntersect16(active, scene, &rays, &arguments);
    }
    void occlude(RTCScene scene, RTCRay& ray)
    {
        auto arguments = argumentsOf(rtcInitOccludedArguments, RTC_RAY_QUERY_FLAG_NONE);
        rtcOccluded1(scene, &ray, &arguments);
    }
    void occlude(RTCScene scene, const int* active, RTCRay16& rays)
    {
        auto arguments = argumentsOf(rtcInitOccludedArguments, RTC_RAY_QUERY_FLAG_NONE);
        rtcOccluded16(active, scene, &rays, &arguments);
    }

private:
    template <typename Arguments>
    Arguments argumentsOf(void (*initialize)(Arguments*), RTCRayQueryFlags flags)
    {
        Arguments arguments;
        initialize(&arguments);
        arguments.flags = flags;
        arguments.context = this;
        return arguments;
    }
};

#else

constexpr RTCSceneFlags allowsQueryFilters = RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION;

struct Context : RTCIntersectContext {
    Context() : RTCIntersectContext() { rtcInitIntersectContext(this); }

    /// If given, `everyHit` is called for each hit that the geometry's own filter has accepted.
    void intersect(RTCScene scene, RTCRayHit& ray, RTCFilterFunctionN everyHit = nullptr)
    {
        filter = everyHit;
        rtcIntersect1(scene, this, &ray);
    }
    void intersect(RTCScene scene, const int* active, RTCRayHit16& rays) { rtcIntersect16(active, scene, this, &rays); }
    void occlude(RTCScene scene, RTCRay& ray) { rtcOccluded1(scene, this, &ray); }
    void occlude(RTCScene scene, const int* active, RTCRay16& rays) { rtcOccluded16(active, scene, this, &rays); }
};

#endif

} // namespace chiaro::embree
