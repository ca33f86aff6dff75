import pytest
import torch

from uavmap.detection.architectures import ARCHITECTURES, RT_DETR, YOLO, choose_design, leave_out
from uavmap.detection.cost import model_cost, network_cost
from uavmap.detection.network import build_network, fused
from uavmap.errors import InputError


def build(name, *without, **options):
    return build_network(choose_design(name, leave_out(name, without, options)), 2)


def size(network):
    return sum(weight.numel() for weight in network.parameters())


@pytest.mark.parametrize(
    ("name", "millions", "gflops", "tolerance"),
    [("cfadet", 2.8, 23.1, 0.1), ("cbd", 1.976, 7.6, 0.02), ("yolov8n", 3.006, 8.1, 0.003)],
)
def test_sizes_match_the_studies(lively_model, name, millions, gflops, tolerance):
    cost = model_cost(lively_model(name))
    assert (cost.parameters / 1e6, cost.gflops) == pytest.approx((millions, gflops), rel=tolerance)


def test_the_mango_network_has_the_sizes_that_the_docs_give():
    costs = [network_cost(fused(build(name))) for name in ("mango-n", "mango-s")]
    assert [(round(cost.parameters / 1e6, 2), round(cost.gflops, 1)) for cost in costs] == [(2.48, 5.6), (9.56, 20.7)]


def test_without_its_modules_each_is_its_baseline():
    yolov8n = size(build("yolov8n"))
    assert size(build("mango-n", "faster", "gam", bins="16")) == yolov8n
    assert size(build("cfadet", "spdconv", "eff", "cbem", "fam")) == yolov8n
    assert size(build("cbd", "nwf", "lce")) == size(build("yolov9t"))


@pytest.mark.parametrize("name", ["mango-p", "cfadet", "cbd"])
def test_every_option_changes_the_network_and_every_weight_is_used(name):
    whole, images = repr(build(name)), torch.rand(2, 3, 64, 64)
    for key, (_, *others) in ARCHITECTURES[name].choices.items():
        # One family is enough for the kinds of attention that all share.
        for value in [] if key == "box_loss" else others if name == "mango-p" else others[-1:]:
            network = build(name, **{key: value})
            assert repr(network) != whole, (key, value)
            sum(level.square().mean() for level in network(images)).backward()
            assert all(weight.grad is not None for weight in network.parameters() if weight.requires_grad), (key, value)


def test_cfadet_has_a_head_at_stride_4():
    assert build("cfadet").head.stride.tolist() == [4, 8, 16, 32]
    assert [level.shape[2] for level in build("cfadet", "p2")(torch.rand(2, 3, 64, 64))[::2]] == [8, 4, 2]


def test_stock_detectors_are_found_by_name_and_nothing_else_is():
    for name in ("yolov3-tiny", "yolov5s", "yolov8m-p2", "yolov9t", "yolov10b", "yolo11x", "yolo12n", "yolo26n"):
        assert choose_design(name).family is YOLO
    assert choose_design("rtdetr-l").family is choose_design("rtdetr-resnet50").family is RT_DETR
    for name in ("yolov8", "yolov8q", "yolov9n", "yolo11n-pose", "yolov8s-world", "../v8/yolov8n", "yolov8n.yaml"):
        with pytest.raises(InputError, match="no architecture"):
            choose_design(name)
