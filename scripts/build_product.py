"""Writes howcome/data/product.onnx, which multiplies two matrices of bytes.

python scripts/build_product.py
"""

import onnx
from onnx import TensorProto, helper

from howcome.core.files import DATA


def product() -> onnx.ModelProto:
    inputs = [
        helper.make_tensor_value_info("left", TensorProto.UINT8, ["M", "K"]),
        helper.make_tensor_value_info("right", TensorProto.INT8, ["K", "N"]),
        helper.make_tensor_value_info("zero", TensorProto.UINT8, []),
    ]
    out = helper.make_tensor_value_info("out", TensorProto.INT32, ["M", "N"])
    node = helper.make_node("MatMulInteger", [one.name for one in inputs], [out.name], domain="")
    graph = helper.make_graph([node], "product", inputs, [out])
    return helper.make_model(graph, ir_version=7, opset_imports=[helper.make_opsetid("", 13)])


if __name__ == "__main__":
    onnx.save(product(), DATA / "product.onnx")
